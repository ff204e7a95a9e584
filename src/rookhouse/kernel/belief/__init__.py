"""Deals of the cards that a seat cannot see, weighted by how well they explain the play."""
