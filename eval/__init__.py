"""MiniWoB++ by text alone: a measure of Owlet's interface, and of its agent."""
