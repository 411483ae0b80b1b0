"""Makes a computer's Python refuse what a board's or a phone's lacks.

facts, traits   what each Python has, as measured, and how a way of using a built-in is spelled
advice          what to write instead
syntax          what their compiler rejects
guard           the checks that are added to code as it is loaded
modules         the standard modules that a simulated handheld is given
"""
