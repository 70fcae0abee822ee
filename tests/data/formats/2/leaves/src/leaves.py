def main():
    print("falling")
