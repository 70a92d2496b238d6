//! The PDFs as poppler reads them. `.ci/run` installs it and Noto CJK, and runs these.

use crate::run::*;

/// Each page's text, with single spaces.
fn pages(folder: &Folder, pdf: &str) -> Vec<String> {
    let ran = folder.shell(&format!("pdftotext -layout {pdf} -"), "").exits(0);
    assert_eq!(ran.err, "");
    ran.out.split_terminator('\u{c}').map(|page| Vec::from_iter(page.split_whitespace()).join(" ")).collect()
}

fn assert_embeds(folder: &Folder, pdf: &str, font: &str) {
    let fonts = folder.shell(&format!("pdffonts {pdf}"), "").ok();
    assert!(
        fonts.contains(font) && fonts.lines().skip(2).all(|line| line.contains("yes yes yes")),
        "{fonts}"
    );
}

/// The numbers that follow a phrase.
fn after(page: &str, phrase: &str) -> Vec<usize> {
    let number =
        |rest: &str| rest.trim_start().split(|symbol: char| !symbol.is_ascii_digit()).next()?.parse().ok();
    page.split(phrase).skip(1).filter_map(number).collect()
}

#[test]
#[ignore = "needs poppler"]
fn the_example_book_has_its_size_its_fonts_and_true_references() {
    let folder = Folder::new();
    folder.run(&format!("book {} -o en.pdf", project("docs/book.yaml").display())).ok();
    let (info, pages) = (folder.shell("pdfinfo en.pdf", "").ok(), pages(&folder, "en.pdf"));
    assert!(info.contains("432 x 648 pts") && info.contains("Sudoku, Step by Step"), "{info}");
    assert!(after(&info, "Pages:") == [pages.len()] && pages.len().is_multiple_of(2));
    assert_embeds(&folder, "en.pdf", "NotoSans-Bold");

    let contents = pages[2].replace('.', "");
    for title in ["Introduction", "Warming up", "Spotting the X-Wing", "Hints", "Techniques", "Solutions"] {
        let number = after(&contents, title)[0];
        assert!(number % 2 == 1 && pages[number - 1].contains(title), "{title}: {}", pages[number - 1]);
    }
    let mut count = 0;
    for (page, number) in pages.iter().zip(1..) {
        for target in ["Hint, page", "Solution, page", "Answer, page", "Step by step, page"]
            .iter()
            .flat_map(|lead| after(page, lead))
        {
            assert!(after(&pages[target - 1], "page").contains(&number), "{number} and {target}");
            count += 1;
        }
    }
    assert_eq!(count, 2 * 60 + 2);
    assert!(pages[7].starts_with("Sudoku, Step by Step") && pages[7].ends_with(" 8"));
    assert!(pages[8].starts_with("Warming up") && pages[8].ends_with(" 9"));

    // The running heads stand at the outer margins, which mirror each other.
    let edges = |page: usize, key: &str| {
        let boxes = folder.shell(&format!("pdftotext -f {page} -l {page} -bbox en.pdf -"), "").ok();
        after(&boxes, &format!("{key}=\""))
    };
    assert_eq!((edges(8, "xMin").iter().min(), edges(9, "xMax").iter().max()), (Some(&36), Some(&395)));
}

#[test]
#[ignore = "needs poppler and a Japanese font"]
fn the_japanese_book_embeds_a_font_of_the_system() {
    let folder = Folder::new();
    folder.run(&format!("book {} -o ja.pdf", project("docs/book-ja.yaml").display())).ok();
    assert!(folder.shell("pdfinfo ja.pdf", "").ok().contains("419.528 x 595.276 pts"));
    assert_embeds(&folder, "ja.pdf", "NotoSansCJKjp");
    let pages = pages(&folder, "ja.pdf");
    assert!(
        pages[0].contains("手筋で解く数独") && pages[2].contains("目次") && pages.len().is_multiple_of(2)
    );
    assert_eq!(pages.concat().matches("ページ／解答").count(), 60);
}

const ANTI_KNIGHT: &str = "rules=4x4+anti-knight:1...............";

#[test]
#[ignore = "needs poppler and Noto CJK"]
fn each_language_gets_its_own_face_of_a_collection() {
    let folder = Folder::new();
    let collection = folder.shell("fc-match --format '%{file}' 'Noto Sans CJK SC'", "").ok();
    for (language, face) in [("zh", "NotoSansCJKsc"), ("ja", "NotoSansCJKjp")] {
        for job in [
            format!("sheet {MEDIUM}"),
            format!("sheet {MEDIUM} --font {collection}"),
            format!("picture {ANTI_KNIGHT}"),
        ] {
            folder.run(&format!("{job} --lang {language} -o out.pdf")).ok();
            assert_embeds(&folder, "out.pdf", face);
        }
    }
}

#[test]
#[ignore = "needs poppler and Noto CJK"]
fn a_title_in_an_english_book_gets_the_face_of_its_own_language() {
    let folder = Folder::new();
    for (title, face) in [("数独入门", "NotoSansCJKsc"), ("数独入門", "NotoSansCJKjp")] {
        folder.write("book.yaml", format!("title: {title}\nchapters: [{{title: C, count: 1, rules: 4x4}}]"));
        folder.run("book book.yaml -o out.pdf").ok();
        assert_embeds(&folder, "out.pdf", face);
    }
}

#[test]
fn a_language_whose_font_is_not_installed_is_refused_with_the_name_of_one() {
    let folder = Folder::new();
    folder.shell("mkdir own; echo 'fonts = Absent Sans' > own/language.ftl", "").ok();
    folder.run(&format!("sheet {MEDIUM} --lang zh --wording own -o out.pdf")).refuses("such as Absent Sans");
    folder
        .run(&format!("picture {ANTI_KNIGHT} --lang zh --wording own -o out.png"))
        .refuses("such as Absent Sans");
}

#[test]
#[ignore = "needs poppler"]
fn a_sheet_wraps_long_titles_and_a_picture_has_its_digits() {
    let folder = Folder::new();
    let name = "The puzzle that was printed on the longest day of the year in Tromsø";
    folder.write("in.csv", format!("name,puzzle\n{name},{MEDIUM}\n"));
    folder.shell(&format!("tesuji sheet in.csv --title '{name} again' --trim letter -o s.pdf"), "").ok();
    let sheet = pages(&folder, "s.pdf");
    assert_eq!((sheet.len(), sheet[0].replace(" medium", "").matches(name).count()), (2, 2), "{sheet:?}");
    assert!(folder.shell("pdfinfo s.pdf", "").ok().contains("(letter)"));

    folder.run("picture in.csv --size 3in -o p.pdf").ok();
    assert_eq!(pages(&folder, "p.pdf").concat().replace(' ', ""), MEDIUM.replace('.', ""));
    assert!(folder.shell("pdfinfo p.pdf", "").ok().contains("216 x 216 pts"));
    assert_embeds(&folder, "p.pdf", "NotoSans-Bold");
}
