from collections import deque

def main():
    n = int(input())
    frontier = deque([()])
    found = 0
    while frontier:
        partial = frontier.popleft()
        if len(partial) == n:
            found += 1
            print(" ".join(chr(97 + i) + str(c + 1) for i, c in enumerate(partial)))
            continue
        for c in range(n):
            if all(c != d and abs(c - d) != len(partial) - i for i, d in enumerate(partial)):
                frontier.append(partial + (c,))
    input("Press Enter to quit")

if __name__ == "__main__":
    main()
