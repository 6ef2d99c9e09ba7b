// Model-written: a linked list, buttons with pull-down resistors in an array, and goto.
#include "Arduino_LED_Matrix.h"
#include <stdlib.h>

typedef struct Segment {
	int row, col;
	struct Segment *next;
} Segment;

typedef enum { NORTH, SOUTH, WEST, EAST } Way;

static const int inputs[] = { 9, 10, 11, 12 };
static const int dRow[] = { -1, 1, 0, 0 }, dCol[] = { 0, 0, -1, 1 };

ArduinoLEDMatrix display;
uint8_t grid[8][12];
Segment *tail, *head;
Way way = EAST;
int foodRow, foodCol, points;

void setup(void) {
	Serial.begin(9600);
	display.begin();
	for (unsigned i = 0; i < sizeof inputs / sizeof *inputs; i++)
		pinMode(inputs[i], INPUT);
	for (int col = 1; col <= 3; col++)
		grow(2, col);
	dropFood(foodRow, foodCol);
}

void loop(void) {
	display.renderBitmap(grid, 8, 12);
	listen(300);
	int row = head->row + dRow[way], col = head->col + dCol[way];
	if (row < 0 || row >= 8 || col < 0 || col >= 12)
		goto dead;
	if (row == foodRow && col == foodCol) {
		points++;
		grow(row, col);
		dropFood(foodRow, foodCol);
	} else if (grid[row][col]) {
		goto dead;
	} else {
		Segment *old = tail;
		grow(row, col);
		grid[old->row][old->col] = 0;
		tail = old->next;
		delete old;
	}
	return;
dead:
	Serial.println(String("Game over: ") + points);
	exit(0);
}

static void listen(unsigned long ms) {
	for (unsigned long start = millis(); millis() - start < ms;)
		for (int i = 0; i < 4; i++)
			if (digitalRead(inputs[i]) == HIGH)
				way = (Way)i;
}

void grow(int row, int col) {
	Segment *added = new Segment{ row, col, NULL };
	(head ? head->next : tail) = added;
	head = added;
	grid[row][col] = 1;
}

void dropFood(int &row, int &col) {
	do {
		row = random(8);
		col = random(12);
	} while (grid[row][col]);
	grid[row][col] = 1;
}
