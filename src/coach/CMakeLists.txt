sudoku_layer(coach sudoku::game sudoku::generate sudoku::logic sudoku::words)
