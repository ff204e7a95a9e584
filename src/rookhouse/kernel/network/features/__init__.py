"""What the network is told: a module for each kind of decision.

A feature packs a few small counts into one number. It is a field of a named tuple, annotated with
how many values it has. To add one, add its field and its value, in one module. Files made before
then load with no weights for it, and so play as they did. To change a feature, add a new one.
"""
