"""The generator that people write for a stress loop: a random escape map of up to 10x10."""

import random

rows, cols = random.randint(1, 10), random.randint(2, 10)
cells = random.choices(".X*", [8, 2, 1], k=rows * cols - 2) + ["S", "D"]
random.shuffle(cells)
print(rows, cols)
for row in range(rows):
    print("".join(cells[row * cols : (row + 1) * cols]))
