package inputs

import (
	"strings"
	"sync"
)

// The short test sets. Each input was built or searched for to expose one family
// of mistakes, which its sentence names. Here a space stands for a line break.

var hillTests = tests(hills{}, [][2]string{
	{
		"Steps in all four directions, and down by more than one level.",
		"cdabbsrq gcedctup ebfywvuo SagzEvao achyxwmn bbgggjml cdghijkl",
	},
	{
		"The heights of S and E: S is an a, and E is a z that can be entered from y.",
		"cdeefghe bjjihhhd bklhvsfg SalmyEwg poonxxyz qqvtuwyp pqrsuvxx",
	},
	{
		"The route runs along all four edges: bounds that are one out, and the last line.",
		"nokmlkjihgf zaunopqaaaf ExwwtsraScf zyxvusrbcde",
	},
	{
		"Short cuts across the edges: an index of -1, or rows that run into each other.",
		"yEabanp xwrqpop vvslmnq zutklvu ghilmvr fejknef edalede bdgfedb Sbbcbcc",
	},
	{
		"Part 2's starts: one a has no route, and the best is not the first or the nearest. The map is taller than wide.",
		"zwxwvr Ezyzus jkgwuq iknots hlmpqr gfdcab cfebpm Sbcart",
	},
	{
		"Several routes, and the tempting ones are longer: the order of the search, and an estimate that is too high.",
		"bdbbdbbdjhgeefgeefjomnopqrsqwwE abacdacbfggrrsfcdfhplkjxqutnwxy Scbbcbcdeghafsihhfghijxwvutuvwy",
	},
	{
		`A long route past row and column 10: a limit that is too low, numbers sorted as text, and keys such as "1"+"14" and "11"+"4".`,
		"Saaaaaaabcccccc zzzzzzzzzzzzzzc ccccccccccccccc czzzzzzzzzzzzzz ccccccccccccccc zzzzzzzzzzzzzzc ccccccccccccccc czzzzzzzzzzzzzz ccccccccccccccc zzzzzzzzzzzzzzd zzzzonmlkjihgfe zzzzpzzzzzzzzzz zzzzqrstuvwxyzE",
	},
	{
		"Millions of equally short routes: a search that queues a cell more than once takes very long.",
		"Szbcdefghijklm abcdefghijklmn bcdefghijklmno cdefghijklmnop defghijklmnopq efghijklmnopqr fghijklmnopqrs ghijklmnopqrst hijklmnopqrstu ijklmnopqrstuv jklmnopqrstuvw klmnopqrstuvwx lmnopqrstuvwxy mnopqrstuvwxyE",
	},
})

var caveTests = tests(systems{}, [][2]string{
	{
		"Passages lead both ways, with start and end on either side of the hyphen.",
		"QK-start end-QK mv-QK start-mv end-mv",
	},
	{
		"Dead ends: part 2 may visit one small cave twice, but only one, and only twice.",
		"start-hp hp-QK QK-mv qx-QK hp-zk QK-wb wb-end",
	},
	{
		"No big caves, and a passage straight from start to end.",
		"start-end mv-start start-qx qx-mv mv-hp hp-qx end-hp qx-end",
	},
	{
		"Two big caves share small ones: a big cave may be visited any number of times.",
		"start-QK AZ-start QK-mv mv-AZ qx-QK AZ-qx AZ-hp qx-end end-AZ",
	},
	{
		"Names inside other text: st in start, en in end, and hg in gh followed by gg.",
		"start-st st-gh gh-gg gg-hg hg-en en-end start-QK QK-gh QK-hg st-en QK-ar ar-end",
	},
	{
		"Names that differ only in case, or share their letters.",
		"start-MV mv-MV MV-vm vm-mm mm-MV mv-mm MV-end vv-MV vv-end",
	},
	{
		"The same caves are reached in different orders: what a memo must have in its key.",
		"start-mv qx-start mv-qx mv-hp hp-qx QK-hp QK-mv zk-QK zk-qx hp-end end-zk",
	},
	{
		"Long paths, and thousands of them: a limit on their length, and marks that are not undone.",
		"wb-start start-QK QK-mv QK-qx hp-QK QK-zk wb-QK mv-qx AZ-zk AZ-hp AZ-fy fy-end",
	},
})

func (hills) Tests() []Test   { return hillTests() }
func (systems) Tests() []Test { return caveTests() }

func tests(puzzle Puzzle, table [][2]string) func() []Test {
	return sync.OnceValue(func() (all []Test) {
		for _, row := range table {
			all = append(all, Test{must(puzzle, joinLines(strings.Fields(row[1]))), row[0]})
		}
		return all
	})
}
