from dataclasses import dataclass

@dataclass
class Piece:
    y: int
    x: int

def threatened(army, y, x):
    for p in army:
        if p.y == y or p.x == x or abs(p.y - y) == abs(p.x - x):
            return True
    return False

def deploy(army, y, n):
    if y == n:
        return True
    for x in range(n):
        if not threatened(army, y, x):
            army.append(Piece(y, x))
            if deploy(army, y + 1, n):
                return True
    return False

army = []
if deploy(army, 0, 6):
    print(army)
else:
    print("Impossible")
