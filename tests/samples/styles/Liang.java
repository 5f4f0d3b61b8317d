package chapter22;

public class Liang {
    public static final int SIZE = 8;
    private int[] queens = {-1, -1, -1, -1, -1, -1, -1, -1};

    private boolean search() {
        int k = 0;
        while (k >= 0 && k < SIZE) {
            int j = findPosition(k);
            if (j < 0) {
                queens[k] = -1;
                k--;
            } else {
                queens[k] = j;
                k++;
            }
        }
        return k != -1;
    }

    public int findPosition(int k) {
        int start = queens[k] + 1;
        for (int j = start; j < SIZE; j++)
            if (isValid(k, j)) return j;
        return -1;
    }

    public boolean isValid(int row, int column) {
        for (int i = 1; i <= row; i++)
            if (queens[row - i] == column || queens[row - i] == column - i || queens[row - i] == column + i)
                return false;
        return true;
    }

    public static void main(String[] args) {
        Liang l = new Liang();
        l.search();
        for (int i = 0; i < SIZE; i++) {
            for (int j = 0; j < SIZE; j++) System.out.print(l.queens[i] == j ? "|Q" : "| ");
            System.out.println("|");
        }
    }
}
