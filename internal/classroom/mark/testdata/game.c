/* The text game. Each macro puts in one fault. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#ifndef BOMBS
#define BOMBS 15
#endif
#ifndef FIRST
#define FIRST 0
#endif
#ifndef TO_WIN
#define TO_WIN (100 - BOMBS)
#endif

int bomb[10][10], revealed[10][10];

int count(int row, int col) {
    int n = 0;
    for (int r = row - 1; r <= row + 1; r++)
        for (int c = col - 1; c <= col + 1; c++)
            if (r >= FIRST && r < 10 && c >= 0 && c < 10) n += bomb[r][c];
    return n;
}

void show(int over) {
    printf("  0 1 2 3 4 5 6 7 8 9\n");
    for (int r = 0; r < 10; r++) {
        printf("%d", r);
        for (int c = 0; c < 10; c++) printf(" %c", over && bomb[r][c] ? 'X' : revealed[r][c] ? '0' + count(r, c) : '-');
        printf("\n");
    }
}

int main(void) {
    srand(time(NULL));
    for (int placed = 0; placed < BOMBS;) {
        int r = rand() % 10, c = rand() % 10;
        placed += !bomb[r][c];
        bomb[r][c] = 1;
    }
    for (int opened = 0, row = -1, col = -1; opened < TO_WIN;) {
        show(0);
        printf("Row and column: ");
        scanf("%d %d", &row, &col); /* letters make it loop for ever, as they do in most */
        if (row < 0 || row > 9 || col < 0 || col > 9) {
            printf("That is off the board.\n");
        } else if (revealed[row][col]) {
            printf("That is already revealed.\n");
        } else if (bomb[row][col]) {
            show(1);
            printf("Game over.\n");
            return 0;
        } else {
            revealed[row][col] = 1;
            opened++;
        }
    }
    printf("You win!\n");
    return 0;
}
