"""The Numba kernels. They allocate nothing and draw no random numbers: callers bring both."""
