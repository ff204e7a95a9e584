"""The table drawn on a whole terminal, with Textual."""
