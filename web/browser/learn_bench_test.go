package browser

import "testing"

// BenchmarkLearn times part 2 in Learn: from a change of search to its first frame,
// and from a scrub to the panel and to the picture.
func BenchmarkLearn(b *testing.B) {
	for _, test := range [][3]string{{"hill", "astar", "dfs"}, {"caves", "queue", "recursion"}} {
		p := settled(b)
		p.click("#learn")
		p.load(realistic(b, test[0])[0])
		p.click("#part2")
		p.says("sentence", "begins")
		p.run(`window.told = async (action) => { await rest(300); const before = $("note").textContent, began = performance.now();
			const picture = new Promise((done) => { window.ondraw = () => done(performance.now() - began) });
			return [...await time(action, () => $("note").textContent !== before), await picture] }`)
		b.Run(test[0]+"/record", func(b *testing.B) {
			report(b, p, 9, "ms-panel", func(run int) []float64 {
				return eval[[]float64](p, `rest(300).then(() => { const steps = $("scrub").max; $("algorithm").value = %s;
					return time(() => $("algorithm").dispatchEvent(new Event("change")), () => $("scrub").max !== steps) })`, test[1+run%2])
			})
		})
		b.Run(test[0]+"/scrub", func(b *testing.B) {
			report(b, p, 25, "ms-panel ms-picture", func(run int) []float64 {
				return eval[[]float64](p, `told(() => set("scrub", Math.floor($("scrub").max * %s / 27)))`, run+1)
			})
		})
	}
}
