def main(): print("falling")
