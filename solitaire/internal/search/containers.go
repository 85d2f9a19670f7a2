package search

// queue is a binary heap of scores with IDs: the best first, then the oldest.
// The generic container/heap would allocate for each entry.
type queue []int64

func (q *queue) push(score Score, id NodeID) {
	h := append(*q, int64(score)<<32|int64(^uint32(id)))
	for i := len(h) - 1; i > 0 && h[(i-1)/2] < h[i]; i = (i - 1) / 2 {
		h[i], h[(i-1)/2] = h[(i-1)/2], h[i]
	}
	*q = h
}

func (q *queue) pop() NodeID {
	h := *q
	best, last := h[0], len(h)-1
	h[0], h = h[last], h[:last]
	for i, child := 0, 1; child < last; i, child = child, 2*child+1 {
		if child+1 < last && h[child+1] > h[child] {
			child++
		}
		if h[i] >= h[child] {
			break
		}
		h[i], h[child] = h[child], h[i]
	}
	*q = h
	return NodeID(^uint32(best))
}

// seenSet finds nodes by their hash. A Go map would be the slowest part of the search.
type seenSet struct {
	slots []seenSlot // open addressing; the length is a power of two
	used  int
}

type seenSlot struct {
	hash uint32
	next NodeID // the node's ID plus one, so that zero is free
}

func (s *seenSet) clear() {
	s.slots, s.used = append(s.slots[:0], make([]seenSlot, 1024)...), 0
}

// insert adds a node, unless one with its hash is there and is the same.
func (s *seenSet) insert(fullHash uint64, id NodeID, same func(NodeID) bool) bool {
	hash, mask := uint32(fullHash>>32), uint32(len(s.slots)-1)
	i := hash & mask
	for ; s.slots[i].next != 0; i = (i + 1) & mask {
		if s.slots[i].hash == hash && same(s.slots[i].next-1) {
			return false
		}
	}
	s.slots[i] = seenSlot{hash, id + 1}
	s.used++
	if 2*s.used > len(s.slots) {
		s.grow()
	}
	return true
}

func (s *seenSet) grow() {
	old := s.slots
	s.slots = make([]seenSlot, 4*len(old))
	mask := uint32(len(s.slots) - 1)
	for _, slot := range old {
		if slot.next != 0 {
			i := slot.hash & mask
			for s.slots[i].next != 0 {
				i = (i + 1) & mask
			}
			s.slots[i] = slot
		}
	}
}
