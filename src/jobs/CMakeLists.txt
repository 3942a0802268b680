sudoku_layer(jobs sudoku::game sudoku::generate sudoku::words)
