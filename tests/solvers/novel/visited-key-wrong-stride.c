// Its visited table is indexed by row * rows + column, so different cells of a wide grid share a mark.
#include <stdio.h>

struct item { short r, c, dir; int cost; };
static struct item list[80008];
static unsigned char mask[10000];
static int board[100][100];

int main(void)
{
	static const signed char down[] = { 0, 1, 0, -1, 1, 1, -1, -1 };
	static const signed char across[] = { 1, 0, -1, 0, 1, -1, 1, -1 };
	int ncol, nrow, used = 0, at, i;

	if (scanf("%d%d", &ncol, &nrow) != 2)
		return 1;
	for (i = 0; i < ncol * nrow; i++)
		scanf("%d", &board[i / ncol][i % ncol]);
	list[used++] = (struct item){ 0, 0, -1, 0 };
	for (at = 0; at < used; at++) {
		struct item it = list[at];
		if (it.r == nrow - 1 && it.c == ncol - 1)
			break;
		for (i = 0; i < 8; i++) {
			int r = it.r + down[i] * board[it.r][it.c];
			int c = it.c + across[i] * board[it.r][it.c];
			if (i == it.dir || r < 0 || r >= nrow || c < 0 || c >= ncol)
				continue;
			if (mask[r * nrow + c] >> i & 1)
				continue;
			mask[r * nrow + c] |= 1 << i;
			list[used++] = (struct item){ r, c, i, it.cost + 1 };
		}
	}
	if (at < used)
		printf("%d\n", list[at].cost);
	else
		printf("NEVER\n");
	return 0;
}
