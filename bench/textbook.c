//go:build ignore

/* The program a good student hands in: scanf, a 2-D array, printf per cell.
 * It is the speed baseline and an independent oracle for `mines number`.
 *
 *   cc -O2 -o textbook textbook.c
 *   ./textbook boards|sweep|field < input
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MINE = 9 };

static int rows, cols;
static unsigned char *grid;

static void reset(int r, int c) {
    rows = r;
    cols = c;
    free(grid);
    grid = calloc((size_t)r * c, 1);
}

static unsigned char *at(int r, int c) { return &grid[(size_t)r * cols + c]; }

static void lay(int r, int c) {
    *at(r, c) = MINE;
    for (int i = r - 1; i <= r + 1; i++)
        for (int j = c - 1; j <= c + 1; j++)
            if (i >= 0 && i < rows && j >= 0 && j < cols && *at(i, j) != MINE)
                ++*at(i, j);
}

static void print(char mine, char zero, int spaced) {
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            if (spaced && c > 0) printf(" ");
            if (*at(r, c) == MINE) printf("%c", mine);
            else if (*at(r, c) == 0) printf("%c", zero);
            else printf("%d", *at(r, c));
        }
        printf("\n");
    }
}

static int number(void) {
    int n;
    if (scanf("%d", &n) != 1) exit(1);
    return n;
}

static void lay_listed(int origin) {
    for (int left = number(); left > 0; left--) {
        int r = number(), c = number();
        lay(r - origin, c - origin);
    }
}

static void boards(void) {
    for (int n = number(), k = 1; k <= n; k++) {
        reset(8, 8);
        lay_listed(0);
        printf("%sBoard #%d:\n", k > 1 ? "\n" : "", k);
        print('*', '0', 1);
    }
}

static void sweep(void) {
    for (int left = number(); left > 0; left--) {
        int r = number(), c = number();
        reset(r, c);
        lay_listed(1);
        print('M', '.', 0);
        printf("\n");
    }
}

static void field(void) {
    for (int k = 1;; k++) {
        int r = number(), c = number();
        if (r == 0 && c == 0) return;
        reset(r, c);
        for (int i = 0; i < r; i++)
            for (int j = 0; j < c; j++) {
                char cell;
                if (scanf(" %c", &cell) != 1) exit(1);
                if (cell == '*') lay(i, j);
            }
        printf("%sField #%d:\n", k > 1 ? "\n" : "", k);
        print('*', '0', 0);
    }
}

int main(int argc, char **argv) {
    if (argc != 2) return 2;
    if (!strcmp(argv[1], "boards")) boards();
    else if (!strcmp(argv[1], "sweep")) sweep();
    else if (!strcmp(argv[1], "field")) field();
    else return 2;
    return 0;
}
