// Place n queens so that no two share a row, a column or a diagonal.
// Press Run to watch this as it is, then finish isSafe.
const n = 6;
const queens = [];  // queens[row] is the column of that row's queen

function isSafe(row, col) {
    for (let earlier = 0; earlier < row; earlier++) {
        if (queens[earlier] === col)
            return false;
        // What about the diagonals?
    }
    return true;
}

function search(row) {
    if (row === n)
        return true;
    for (let col = 0; col < n; col++) {
        if (isSafe(row, col)) {
            queens.push(col);
            if (search(row + 1))
                return true;
            queens.pop();
        }
    }
    return false;
}

console.log(search(0) ? queens : "No solution");
