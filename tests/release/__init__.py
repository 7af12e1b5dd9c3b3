"""Version 1.0, frozen: what it promised must stay true in every later version.

Each module has a `freeze`, which made its file in `frozen/` by running 1.0 through its public
interfaces. A failure here is mended in the product, never by freezing again.
"""
