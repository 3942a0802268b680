sudoku_layer(generate sudoku::logic)
