"""MiniWoB++ by text alone: a measure of Owlet's interface, not of a model."""
