"""Load on a server over loopback. docs/scaling.md holds the method and the figures."""
