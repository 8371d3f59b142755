# What a parent may type as a routine's days, times and lengths, by the word of the routine format
# that it stands for. The format is English, so there is nothing to add.
{}
