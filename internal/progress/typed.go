package progress

import (
	"strings"
	"unicode"
)

// tidy reduces what was typed to its letters and digits, as capitals, reading
// O as 0, I and L as 1, and U as V. A letter of another alphabet becomes "?".
func tidy(typed string) string {
	var text []byte
	for _, r := range typed {
		r = unicode.ToUpper(narrow(r))
		switch {
		case r == 'O' || r == 'Ø':
			text = append(text, '0')
		case r == 'I' || r == 'L' || r == 'İ':
			text = append(text, '1')
		case r == 'U':
			text = append(text, 'V')
		case isGap(r):
		case r > unicode.MaxASCII:
			text = append(text, '?')
		default:
			text = append(text, byte(r))
		}
	}
	return string(text)
}

// narrow turns the full-width characters of East Asian keyboards into ASCII.
func narrow(r rune) rune {
	if '！' <= r && r <= '～' {
		return r - '！' + '!'
	}
	return r
}

// isGap reports whether r is a space, punctuation, an invisible character or a free-standing accent.
func isGap(r rune) bool {
	if r = narrow(r); r <= unicode.MaxASCII {
		return (r|0x20 < 'a' || r|0x20 > 'z') && (r < '0' || r > '9')
	}
	return r < 'À' || 0x2B9 <= r && r <= 0x36F || 0x2000 <= r && r <= 0x206F || r == '−' ||
		0x3000 <= r && r <= 0x3002 || r == 0x3099 || r == 0x309A || r == '・' || r == 0xFEFF || r == unicode.ReplacementChar
}

// accented lists each plain letter, followed by the letters that are read as it.
// It stands in for Unicode's tables, which are too large for the pupils' download.
const accented = "aàáâãäåāăąǎǟǡǻȁȃȧḁạảấầẩẫậắằẳẵặ bḃḅḇ cçćĉċčḉ dďḋḍḏḑḓđ eèéêëēĕėęěȅȇȩḕḗḙḛḝẹẻẽếềểễệ fḟ gĝğġģǧǵḡ hĥȟḣḥḧḩḫẖħ " +
	"iìíîïĩīĭįǐȉȋḭḯỉịı jĵǰ kķǩḱḳḵ lĺļľḷḹḻḽł mḿṁṃ nñńņňǹṅṇṉṋ oòóôõöōŏőơǒǫǭȍȏȫȭȯȱṍṏṑṓọỏốồổỗộớờởỡợøǿ pṕṗ rŕŗřȑȓṙṛṝṟ " +
	"sśŝşšșṡṣṥṧṩſẛ tţťțṫṭṯṱẗ uùúûüũūŭůűųưǔǖǘǚǜȕȗṳṵṷṹṻụủứừửữự vṽṿ wŵẁẃẅẇẉẘ xẋẍ yýÿŷȳẏẙỳỵỷỹ zźżžẑẓẕ æǣǽ ʒǯ " +
	"αά εέ ηή ιΐίϊ οό σς υΰϋύ ωώ аӑӓ гѓ еѐёӗ жӂӝ зӟ ийѝӣӥ кќ оӧ уўӯӱӳ чӵ ыӹ эӭ ії ѵѷ әӛ өӫ " +
	"うゔ かが きぎ くぐ けげ こご さざ しじ すず せぜ そぞ ただ ちぢ つづ てで とど はばぱ ひびぴ ふぶぷ へべぺ ほぼぽ " +
	"ウヴ カガ キギ クグ ケゲ コゴ サザ シジ スズ セゼ ソゾ タダ チヂ ツヅ テデ トド ハバパ ヒビピ フブプ ヘベペ ホボポ ワヷ ヰヸ ヱヹ ヲヺ"

// FoldName gives one spelling to the ways of typing a name. It drops case,
// spaces, punctuation and accents, and keeps the order of the letters.
func FoldName(name string) string {
	var folded strings.Builder
	for _, r := range name {
		r = unicode.ToLower(narrow(r))
		switch {
		case isGap(r):
		case r == 'ß':
			folded.WriteString("ss")
		case '가' <= r && r <= '힣':
			// Some systems store a Korean syllable as its two or three letters.
			n := r - '가'
			folded.WriteRune(0x1100 + n/588)
			folded.WriteRune(0x1161 + n%588/28)
			if n%28 > 0 {
				folded.WriteRune(0x11A7 + n%28)
			}
		default:
			folded.WriteRune(plain(r))
		}
	}
	return folded.String()
}

func plain(r rune) rune {
	if at := strings.IndexRune(accented, r); r > unicode.MaxASCII && at >= 0 {
		for _, first := range accented[strings.LastIndexByte(accented[:at], ' ')+1:] {
			return first
		}
	}
	return r
}
