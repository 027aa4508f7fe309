use geoint_lsp::text::{Position, Text};

fn at(line: u32, column: u32) -> Position {
    Position { line, column }
}

#[test]
fn columns_count_utf16_and_lines_end_in_three_ways() {
    let text = Text::new("a∠𝒜b\r\nc\rd\n");
    let places =
        [(0, 0, 0), (1, 0, 1), (4, 0, 2), (8, 0, 4), (9, 0, 5), (11, 1, 0), (13, 2, 0), (15, 3, 0)];
    for (offset, line, column) in places {
        assert_eq!(text.position(offset), at(line, column));
        assert_eq!(text.offset(at(line, column)), offset);
    }
}

#[test]
fn a_position_that_is_not_in_the_text_is_moved_to_one_that_is() {
    let text = Text::new("𝒜b\r\nc");
    assert_eq!(text.offset(at(0, 1)), 0, "between two surrogates");
    assert_eq!(text.offset(at(0, u32::MAX)), 5, "before the line's end");
    assert_eq!(text.offset(at(u32::MAX, 0)), 8);
    assert_eq!(text.position(6), at(0, 3), "between `\\r` and `\\n`");
    assert_eq!(Text::new("").offset(at(0, 7)), 0);
}
