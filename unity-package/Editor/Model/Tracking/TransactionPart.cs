namespace DSH.UnityBridge
{
    /// <summary>Something that a script changes besides objects. The methods are in the order of their calls.</summary>
    abstract class TransactionPart
    {
        public Transaction Transaction { protected get; set; }

        /// <summary>Before the first write, sure or possible, to an asset's object or to an importer.</summary>
        public virtual void WillChange(UnityEngine.Object asset) { }

        /// <summary>
        /// Comes first at the end, because Unity does not undo or import properly while something is open.
        /// </summary>
        public virtual void CloseWhatIsOpen(bool failed) { }

        /// <summary>Only after a failure. The objects are back already.</summary>
        public virtual void RollBack() { }

        /// <summary>Notes in the task's effects what is different in the end.</summary>
        public virtual void Finish() { }
    }
}
