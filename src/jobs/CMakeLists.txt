sudoku_layer(jobs sudoku::coach sudoku::game sudoku::generate sudoku::words)
