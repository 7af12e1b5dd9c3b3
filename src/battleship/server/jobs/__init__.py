"""Work that is too slow for the event loop, in threads and processes."""
