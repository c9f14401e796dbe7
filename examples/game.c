/* A student's text game, with one fault for "mines check --from game" to find. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define SIZE 10
#define BOMBS 15

int bomb[SIZE][SIZE], seen[SIZE][SIZE];

int count(int row, int col) {
    int n = 0;
    for (int r = row - 1; r <= row + 1; r++)
        for (int c = col - 1; c <= col + 1; c++)
            if (r >= 0 && r < SIZE && c >= 0 && c < SIZE) n += bomb[r][c];
    return n;
}

int main(void) {
    srand(time(NULL));
    for (int placed = 0; placed < BOMBS;) {
        int r = rand() % SIZE, c = rand() % SIZE;
        if (!bomb[r][c]) bomb[r][c] = 1, placed++;
    }
    for (int left = SIZE * SIZE - BOMBS; left > 0;) {
        int row, col;
        printf("Row and column: ");
        if (scanf("%d %d", &row, &col) != 2) return 0;
        if (row < 0 || row >= SIZE || col < 0 || col >= SIZE) {
            puts("That is off the board.");
            continue;
        }
        if (bomb[row][col]) {
            puts("Boom!");
            return 0;
        }
        if (seen[row][col]) puts("You have been there.");
        else printf("Bombs nearby: %d\n", count(row, col));
        seen[row][col] = 1;
        left--;
    }
    puts("You win!");
}
