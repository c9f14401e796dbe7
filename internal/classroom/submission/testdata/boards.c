/* A program for the boards task. Each macro puts in one fault. */
#include <stdio.h>
#include <stdlib.h>

#ifndef FIRST
#define FIRST 0
#endif

int main(void) {
#ifdef STDIN
    FILE *in = stdin;
#else
    FILE *in = fopen("mine.txt", "r");
#endif
    int boards = 0;
    if (malloc(1) == NULL || getenv("TEACHERS_SECRET") != NULL) return 1;
    fscanf(in, "%d", &boards);
    for (int b = 1; b <= boards; b++) {
        int mine[8][8] = {{0}}, count, row, col;
        fscanf(in, "%d", &count);
        while (count-- > 0 && fscanf(in, "%d %d", &row, &col) == 2) mine[row][col] = 1;
#ifdef ENDLESS
        for (;;) {}
#endif
        printf("%sBoard #%d:\n", b > 1 ? "\n" : "", b);
        for (row = 0; row < 8; row++) {
            for (col = 0; col < 8; col++) {
#ifdef UNSET
                int n;
#else
                int n = 0;
#endif
                for (int r = row - 1; r <= row + 1; r++)
                    for (int c = col - 1; c <= col + 1; c++)
                        if (r >= FIRST && r < 8 && c >= 0 && c < 8) n += mine[r][c];
                if (mine[row][col]) printf("*"); else printf("%d", n);
                printf(col < 7 ? " " : "\n");
            }
        }
    }
    return 0;
}
