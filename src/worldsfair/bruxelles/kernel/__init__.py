"""The rules again, on small numbers, and the searches that run on them.

A module with a .pxd file is plain Python that the install compiles with Cython: the .pxd gives its C types,
and its `nogil` methods can allocate nothing. Compiled code checks no index, so positions come in through
`loading` alone. The readable rules are the authority, and a test plays both in lockstep.
"""
