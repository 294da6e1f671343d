"""How a bot reads a story, and judges which card it leads to."""
