cols, rows = map(int, input().split())
print(colls)  # noqa: F821
