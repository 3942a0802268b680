sudoku_layer(view sudoku::app)
