"""What every mechanic is made of, and what it works on."""
