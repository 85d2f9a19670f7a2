package sound

// Effect is one of the game's sounds.
type Effect uint8

// These are all the effects.
const (
	Move    Effect = iota // a card laid on cloth
	Draw                  // a card slid off the stock
	Up                    // a small bright tone
	Refusal               // a low dull one
	Win                   // a quiet chord
	numEffects
)

func (e Effect) wave() wave {
	switch e {
	case Move:
		return mix(0.16, rustle(300, 1400).shaped(0.003, 0.08), tone(170, 0.3).shaped(0.004, 0.07))
	case Draw:
		return mix(0.09, rustle(900, 2600).shaped(0.045, 0.15))
	case Up:
		return mix(0.10, tone(880, 1).shaped(0.005, 0.22), tone(1760, 0.25).shaped(0.005, 0.12))
	case Refusal: // A tablet's speaker gives only the overtone.
		return mix(0.14, tone(165, 1).shaped(0.01, 0.2), tone(330, 0.5).shaped(0.01, 0.15))
	default:
		var notes []wave
		// The chord is A major, and ends on the note of Up.
		for i, hertz := range []float64{440, 554.37, 659.26, 880} {
			notes = append(notes, tone(hertz, 1).shaped(0.015, 0.9).after(0.07*float64(i)))
		}
		return mix(0.16, notes...)
	}
}
