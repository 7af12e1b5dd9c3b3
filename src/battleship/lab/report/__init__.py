"""The figures for a reader: in sentences, on a page, in a terminal and in files."""
