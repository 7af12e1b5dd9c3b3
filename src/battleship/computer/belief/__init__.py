"""What the enemy's fleet may be: from the facts, through the sampler, to sampled fleets."""
