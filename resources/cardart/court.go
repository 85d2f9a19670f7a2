package cardart

import (
	"image/color"

	"diplomat/solitaire"
)

var (
	steel = rgb(0xd5dde4)
	leaf  = rgb(0x3f8a4f)
	wood  = rgb(0x8a5a2e)
)

// house is the look that the three figures of a suit share.
type house struct {
	robe, lining, skin color.NRGBA
	hair               [3]color.NRGBA // jack, queen, king
	held               [3]func(pen)
	facing             float64 // 1 or -1
}

var houses = [...]house{
	solitaire.Clubs: {
		robe: rgb(0x23664a), lining: rgb(0x7b2f4f), skin: rgb(0xe3b083), facing: -1,
		hair: [...]color.NRGBA{rgb(0x3b2a22), rgb(0x5b3520), rgb(0x8f8d90)},
		held: [...]func(pen){quill, tulip, sceptre},
	},
	solitaire.Diamonds: {
		robe: rgb(0xd2572a), lining: rgb(0x1f6f86), skin: rgb(0xf8d9b8), facing: 1,
		hair: [...]color.NRGBA{rgb(0xb85a22), rgb(0xa8431d), rgb(0xc9772e)},
		held: [...]func(pen){halberd, fan, halberd},
	},
	solitaire.Hearts: {
		robe: red, lining: navy, skin: rgb(0xfbdcc4), facing: -1,
		hair: [...]color.NRGBA{rgb(0xe3bb5c), rgb(0xefcb6e), rgb(0xf3f0ea)},
		held: [...]func(pen){letter, rose, sword},
	},
	solitaire.Spades: {
		robe: navy, lining: rgb(0xa92635), skin: rgb(0xf1cba6), facing: 1,
		hair: [...]color.NRGBA{rgb(0x6b4526), rgb(0x33303c), rgb(0x54433c)},
		held: [...]func(pen){sword, sceptre, sword},
	},
}

// drawCourt draws the upper half of a figure, and the same upside down.
func drawCourt(p pen, card solitaire.Card) {
	h, who := houses[card.Suit()], card.Rank()-solitaire.Jack
	panel := roundRect(7, 29.5, 86, 81, 4)
	p.fill(panel, rgb(0xf8efd6))
	p.stroke(panel, 0.9, gold)
	for _, end := range p.scaled(h.facing, 1).bothEnds() {
		[...]func(pen, color.NRGBA){h.jack, h.queen, h.king}[who](end, h.hair[who])
		h.held[who](end.at(17, 60, 1))
		end.shape("M13 58C13 55.5 21 55 22 58.5V63.5C21 66.5 13 66 13 63.5Z", h.skin)
		end.stroke("M13.3 59.7H18M13.3 62.3H18", 0.5, ink)
	}
	p.shape(roundRect(15, 67.5, 70, 5, 2.5), gold)
	p.fill(dots(1.1, 22, 70, 30, 70, 38, 70, 62, 70, 70, 70, 78, 70), h.lining)
	p.shape(dots(6, 50, 70), gold)
	p.shape(dots(3.6, 50, 70), h.lining)
}

func (h house) shoulders(p pen) {
	p.shape("M17 70C18 58 27 52 41 48H59C73 52 82 58 83 70Z", h.robe)
}

// head draws a face that looks a little to one side.
func (h house) head(p pen) {
	p.shape("M40 25H60V34C60 42 55 47.5 49.5 47.5C44 47.5 40 42 40 34Z", h.skin)
	p.fill(dots(2.2, 43.2, 38, 55.6, 38), faded(red, 48))
	p.fill("M42.3 32.8Q44.8 30.3 47.3 32.8Q44.8 34.7 42.3 32.8Z"+
		"M51.5 32.8Q54.2 30.3 56.9 32.8Q54.2 34.7 51.5 32.8Z", white)
	p.fill(dots(1.15, 44.4, 32.7, 53.6, 32.7), ink)
	p.stroke("M42.2 32.6Q44.8 30.4 47.3 32.5M51.5 32.5Q54.2 30.4 57 32.6", 0.7, ink)
	p.stroke("M42 29.7Q44.5 28 47.2 29.4M51.4 29.4Q54.4 28 57.3 29.7M49 33.5L47.6 38Q48.7 39 50.2 38.4", 0.55, ink)
}

func (h house) king(p pen, hair color.NRGBA) {
	h.shoulders(p)
	p.shape("M38 50H62L59 70H41Z", h.lining)
	p.stroke("M40 56Q50 68 60 56", 1.8, gold)
	for _, side := range p.bothSides() {
		side.stroke("M30 61L27 69M24.5 62L22 69", 1.1, gold)
		side.shape("M41 46C34 48 27 51 23.5 56C30 57 34 62 35 70H42C42 62 42 54 44 48Z", white)
		side.fill("M31 52l1.2 3h-2.4zM37.5 53l1.2 3h-2.4zM38.3 61l1.2 3h-2.4z", ink)
		side.shape("M40 23C35 28 37 35 34 41C32 46 38 49 42 45V24Z", hair)
	}
	h.head(p)
	p.shape("M40 35C41 40 44 41 49 40C54 41 59 40 60 35C63 46 57 54 49.5 59C42 54 37 46 40 35Z", hair)
	p.stroke("M45 48Q45.5 52 47.5 54M49.5 48V55M54 48Q53.5 52 51.5 54", 0.45, faded(ink, 150))
	p.fill("M46 42.5H52.5Q49.3 47 46 42.5Z", red)
	p.shape("M49 39.5C46 38.5 45 42 41.5 41.5C43 45 47.5 44 49 42"+
		"C50.5 44 55.5 45 57 41.5C53.5 42 52 38.5 49 39.5Z", hair)
	p.shape("M39 21C38 9 62 9 61 21Z", h.lining)
	p.shape("M39 24L36 11.5 43.5 18 50 8.5 56.5 18 64 11.5 61 24Z", gold)
	p.shape(dots(1.7, 36, 10.5, 50, 7.5, 64, 10.5), paper)
	p.shape(roundRect(38, 22, 24, 4.4, 1.5), gold)
	p.fill(dots(1.2, 43, 24.2, 50, 24.2, 57, 24.2, 50, 17), h.robe)
}

func (h house) queen(p pen, hair color.NRGBA) {
	p.shape("M40 21C30 28 35 38 29 48C26 55 33 59 40 56H60C67 59 74 55 71 48C65 38 70 28 60 21Z", hair)
	p.stroke("M36.5 31C37 39 34 44 32.5 50M63.5 31C63 39 66 44 67.5 50", 0.5, faded(ink, 150))
	p.shape("M18 70C18 60 26 54 38 52.5H62C74 54 82 60 82 70Z", h.robe)
	p.shape("M37 56H63L58 70H42Z", h.lining)
	p.shape("M45.5 44V49C44 51 40 52 36 53C39 63 61 63 64 53C60 52 56 51 54 49V44Z", h.skin)
	p.stroke("M35 53.5C39 64 61 64 65 53.5", 2, gold)
	p.shape(dots(1.1, 44, 51.5, 46.5, 53.7, 53.2, 53.7, 55.7, 51.5), white)
	p.shape(dots(1.7, 49.8, 55.2), h.lining)
	for _, side := range p.bothSides() {
		side.stroke("M31 56C28 60 28 64 30 69M36 62L38 69", 1.1, gold)
	}
	h.head(p)
	p.fill("M45.8 42Q47.8 40.2 49.1 41.2Q50.4 40.2 52.6 42Q49.2 45.5 45.8 42Z", red)
	p.shape("M38.5 36C36 25 42 20 50 20C58 20 64 25 61.5 36C60 30 54 28.5 49.5 24.5C46 28.5 40 30 38.5 36Z", hair)
	p.shape(dots(1.2, 39.5, 39.5, 60.5, 39.5), gold)
	p.shape("M40.5 23.5L38 14Q43 19.5 45 13Q48 17 50 9.5Q52 17 55 13Q57 19.5 62 14L59.5 23.5Q50 20.5 40.5 23.5Z", gold)
	p.shape(dots(1.3, 38, 13, 45, 12, 50, 8.5, 55, 12, 62, 13), white)
	p.fill(dots(1.4, 50, 18.5), h.robe)
}

func (h house) jack(p pen, hair color.NRGBA) {
	h.shoulders(p)
	for _, side := range p.bothSides() {
		side.shape("M17 70C17 61 22 54 31 51.5C35 57 36 63 35 70Z", h.lining)
		side.stroke("M29 54.5Q32 61 31 69M25 57Q27 63 26 69", 1.1, gold)
		side.shape("M40 23C35 28 36 35 34.5 39C34 44 40 45 43 42V24Z", hair)
	}
	p.shape("M60 49L66 51 45 70H35Z", gold) // an envoy's sash
	p.fill(dots(1.1, 57, 64, 61, 60, 42, 58), paper)
	p.shape("M42 44L37 51 45 55 49.7 49.5 54.5 55 63 51 58 44Z", white)
	h.head(p)
	p.stroke("M46 41.6Q49.3 43.7 53 41.2", 0.95, rgb(0xa3262c))
	p.shape("M39.5 31V23H60.5V32Q58 28 56 26Q47 28 43 26Q41 27.5 39.5 31Z", hair)
	p.shape("M55 19C54 10 61 5.5 69 6C67.5 13 64 18 57 21Z", white)
	p.stroke("M56.5 19.5Q60 11.5 66 8", 0.5, ink)
	p.shape("M39 24C31 22 33 14.5 45 13C56 11.5 66 17 62 24Z", h.robe)
	p.shape("M38.5 22Q50 19.5 62 22V25.7Q50 23.2 38.5 25.7Z", gold)
	p.shape(dots(2, 57, 20.5), h.lining)
}

// What the figures hold is drawn about the hand, at the origin.

func staff(p pen, c color.Color) { p.shape("M-1-18H1V8H-1Z", c) }

func sword(p pen) {
	p.shape("M-2.3-6V-24L0-28.5 2.3-24V-6Z", steel)
	p.stroke("M0-23V-7", 0.45, ink)
	p.shape(roundRect(-6, -7, 12, 2.8, 1.4), gold)
}

func sceptre(p pen) {
	staff(p, gold)
	p.shape("M0-28.5L2-25 0-22-2-25Z"+dots(3.8, 0, -19)+roundRect(-3, -14, 6, 2, 1), gold)
	p.fill(dots(1.6, 0, -19), red)
}

func halberd(p pen) {
	staff(p, wood)
	p.shape("M0-28.5L1.7-23V-21L8-24Q11-18 8-12L1.7-16H-1.7L-6-18.5-1.7-21V-23Z", steel)
}

func stem(p pen) {
	p.stroke("M0 0Q1.5-9 0-18", 1.2, leaf)
	p.shape("M1-7Q2-13 8-13Q7-7 1-7Z", leaf)
}

func rose(p pen) {
	stem(p)
	for _, petal := range [][2]float64{{0, -24}, {3.5, -21.5}, {2.2, -17.4}, {-2.2, -17.4}, {-3.5, -21.5}} {
		p.shape(dots(2.7, petal[0], petal[1]), red)
	}
	p.shape(dots(1.9, 0, -20.4), gold)
}

func tulip(p pen) {
	stem(p)
	p.shape("M-4.5-26L-2-23 0-27 2-23 4.5-26C6-12-6-12-4.5-26Z", rgb(0xd8558a))
}

func fan(p pen) {
	p.shape("M0-2L-8-18Q2-27 12-17Z", paper)
	p.stroke("M-6.5-17.5Q2-24.5 10.3-16.7", 1.8, rgb(0x1f6f86))
	p.stroke("M0-2L-3-21M0-2L2-22M0-2L7-20.5", 0.45, ink)
}

func quill(p pen) {
	p.shape("M0-6C-6-13-4-23 4-28C6-20 6-12 0-6Z", white)
	p.stroke("M0 7C-0.5-8 0-16 3-25", 0.7, ink)
}

func letter(p pen) {
	p = p.at(2, -8, 1).turned(-0.2)
	p.shape("M-8-6H8V5H-8Z", white)
	p.stroke("M-8-6L0 0 8-6", 0.5, ink)
	p.fill(dots(2, 0, -0.5), red)
}
