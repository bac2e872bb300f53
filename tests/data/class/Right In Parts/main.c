#include <stdio.h>
#include "card.h"

int main(void) {
    char s, r, ts, tr;
    int stuck = 0;
    scanf(" %c %c", &ts, &tr);
    while (scanf(" %c %c", &s, &r) == 2) {
        if (fits(s, r, ts, tr)) { ts = s; tr = r; } else stuck++;
    }
    printf("%d\n", stuck);
}
