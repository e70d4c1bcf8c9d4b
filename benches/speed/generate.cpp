// generate.py, compiled.
#include <algorithm>
#include <iostream>
#include <random>

int main() {
    std::mt19937 random(std::random_device{}());
    int rows = 1 + random() % 10, cols = 2 + random() % 9;
    std::string cells = "SD";
    while (cells.size() < size_t(rows * cols)) cells += "........XX*"[random() % 11];
    std::shuffle(cells.begin(), cells.end(), random);
    std::cout << rows << ' ' << cols << '\n';
    for (int row = 0; row < rows; row++) std::cout << cells.substr(row * cols, cols) << '\n';
}
