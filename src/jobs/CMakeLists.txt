sudoku_layer(jobs sudoku::coach sudoku::formats sudoku::game sudoku::generate sudoku::words)
