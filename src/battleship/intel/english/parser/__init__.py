"""A chart parser, and the notation of its patterns. It knows nothing of ships."""
