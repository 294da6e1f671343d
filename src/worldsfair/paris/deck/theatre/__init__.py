"""The shadow theatre that turns a scene file into a card. Standard library only: it runs in the build."""
