LEVELS = ("easy", "medium", "hard", "expert")
