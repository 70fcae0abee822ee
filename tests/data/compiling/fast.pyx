def four():
    return 4
