import sys
data = [int(s) for s in sys.stdin.read().split()]
W = data[0]
H = data[1]
a = [data[2+i*W:2+(i+1)*W] for i in range(H)]
done = [[[False]*9 for x in range(W)] for y in range(H)]
now = [[0,0,4]]
t = 0
while len(now) > 0:
    new = []
    for y,x,p in now:
        if y == H-1 and x == W-1:
            print(t)
            sys.exit()
        for d in range(9):
            if d == 4 or d == p:
                continue
            ny = y+(d//3-1)*a[y][x]
            nx = x+(d%3-1)*a[y][x]
            if ny < 0 or ny >= H:
                continue
            if nx <= 0 or nx >= W:
                continue
            if done[ny][nx][d] == False:
                done[ny][nx][d] = True
                new.append([ny,nx,d])
    now = new
    t = t+1
print("NEVER")
