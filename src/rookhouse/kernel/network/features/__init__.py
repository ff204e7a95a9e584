"""What the network is told: a module for each kind of decision."""
