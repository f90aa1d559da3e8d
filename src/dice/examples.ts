/** For the page on what to type. A test reads every line, and the page shows what the reader makes of the first. */
export const EXAMPLES: { title: string; lines: [first: string, ...others: string[]][] }[] = [
  {
    title: 'Everyday rolls',
    lines: [
      ['1d8+2d6-1'],
      ['1d20+5 attack', 'Attack: 1d20+5', '1d20+5 # attack'],
      ['1d20+5 attack; 1d8+3 damage'],
      ['1d20+5 adv', '2d20kh+5'],
      ['1d20+5 dis'],
      ['1d20+3 >= 15'],
      ['6 4d6dl1', '6#4d6d1'],
      ['3d6x10'],
      ['8d6/2'],
    ],
  },
  {
    title: 'Other dice',
    lines: [['d%', 'd100'], ['d66'], ['4dF+2'], ['5d10>=7', '5d10cs>=7', '5d10 t7'], ['5d10>=7f1'], ['{1d8,1d6}kh1']],
  },
  {
    title: 'Rerolls and explosions',
    lines: [
      ['2d6ro<=2'],
      ['4d6rr1'],
      ['8d6min2', '8d6mi2'],
      ['1d6!', '1d6x'],
      ['5d10!>=9'],
      ['2d6!!kh1'],
      ['1d6!p'],
      ['1d6!o'],
    ],
  },
];
