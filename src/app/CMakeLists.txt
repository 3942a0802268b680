sudoku_layer(app sudoku::jobs sudoku::formats sudoku::game sudoku::generate sudoku::words)
